printWidth: 120
overrides:
  # The editor shows a template beside a match.
  - files: sdk/templates/**
    options:
      printWidth: 72
