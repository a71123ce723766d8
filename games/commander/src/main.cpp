#include "program.hpp"

int main(int argument_count, char** arguments) { return reprise::run(commander::program(), argument_count, arguments); }
