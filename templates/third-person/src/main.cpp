#include "game.hpp"

int main(int argc, char** argv) { return reprise::run(program(), argc, argv); }
