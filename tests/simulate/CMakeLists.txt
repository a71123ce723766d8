reprise_tests(simulate reprise::simulate reprise::flow_screens reprise::audio reprise::feel reprise::replay)
# It plays the examples and the party template.
target_include_directories(simulate-tests PRIVATE ${PROJECT_SOURCE_DIR})
