#include "lab.hpp"

int main(int argument_count, char** arguments) {
  return reprise::run_lab(dungeon::make_lab(), argument_count, arguments);
}
