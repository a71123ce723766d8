#include "program.hpp"

int main(int argument_count, char** arguments) {
  return reprise::run(metroidvania::program(), argument_count, arguments);
}
