#include "program.hpp"

int main(int argument_count, char** arguments) { return reprise::run(slingshot::program(), argument_count, arguments); }
