#include "tanks.hpp"

int main(int argc, char** argv) { return reprise::run(tanks::program(), argc, argv); }
