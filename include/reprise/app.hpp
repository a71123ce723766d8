#pragma once

// Turns a game into a program, with the flags that every Reprise game has. A small game needs no other header.

#include <reprise/app/program.hpp>
#include <reprise/core.hpp>
#include <reprise/input.hpp>
#include <reprise/render2d.hpp>
