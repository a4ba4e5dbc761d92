#include "players.h"

int shared;

void UN(remember)(int number) { shared = number + 1; }
