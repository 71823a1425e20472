/* The commands that are about the program itself, and about starting a project. */
#ifndef APP_KIT_KIT_H
#define APP_KIT_KIT_H

#include "cli/cli.h"

extern const command new_command, completion_command;

#endif
