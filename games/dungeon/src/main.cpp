#include "program.hpp"

int main(int argument_count, char** arguments) { return reprise::run(dungeon::program(), argument_count, arguments); }
