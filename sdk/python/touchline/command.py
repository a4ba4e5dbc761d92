from touchline_command import Command

__all__ = ["Command"]
