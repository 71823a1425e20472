/* Judging a module by its exports and imports, with advice on what is wrong. */
#ifndef LAB_PLAYERS_EXPORTS_H
#define LAB_PLAYERS_EXPORTS_H

#include "abi/message.h"
#include "players/binary.h"

/* Finds the generation, or else the nearest one and an error about the first missing export. */
bool recognise_generation(const binary *module, generation *found, error *problem);

/* How to get a DLL that Windows does not ship, or NULL if it does. */
const char *runtime_advice(const char *dll);

/* Whether it is part of the system or of a compiler, and so the same for every team. */
bool is_system_library(const char *name);

#endif
