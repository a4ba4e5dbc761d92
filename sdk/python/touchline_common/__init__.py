"""What the SDKs of all the games share. Teams import `touchline`, which has all of it that they need."""
