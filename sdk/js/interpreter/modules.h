/* What `import` finds: the team's own files, and the SDK. */
#ifndef MODULES_H
#define MODULES_H

#include "values.h"

/* The object's properties are what "touchline/GAME" exports. */
void modules_start(const char *game, JSValue sdk);

#endif
