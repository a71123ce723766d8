find_package(CLI11 REQUIRED)

reprise_module(app PUBLIC reprise::input reprise::render2d PRIVATE reprise::replay reprise::desktop CLI11::CLI11)
# Reading flags takes no time to run, but the library takes long to optimise.
set_source_files_properties(flags.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
