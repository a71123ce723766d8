cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug")
project(new_game CXX)
enable_testing()

find_package(reprise 0.1 REQUIRED)
reprise_add_game(new_game TITLE "New Game" MODULES audio camera3d controllers3d feel3d render3d screens)
