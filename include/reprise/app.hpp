#pragma once

// Turns a game into a program, with the flags that every Reprise game has.

#include <reprise/app/program.hpp>
