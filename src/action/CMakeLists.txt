reprise_module(action PUBLIC reprise::core PRIVATE reprise::input)
# On its own, so that a game with no abilities doesn't carry them.
set_source_files_properties(ability.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
