#include <stdio.h>

#define LINE(name, holds) printf("%s %s\n", name, (holds) ? "ok" : "WRONG")

#ifdef __cplusplus
extern "C"
#endif
    void cpp_lines(void);
