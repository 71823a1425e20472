#include <stdio.h>

#include "runner.h"

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("simurosot starts this program itself.\n", stderr);
        return 2;
    }
    take_streams();
    return serve_module(argv[1]);
}
