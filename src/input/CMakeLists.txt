find_package(nlohmann_json REQUIRED)

reprise_module(input PUBLIC reprise::core reprise::content PRIVATE nlohmann_json::nlohmann_json)
