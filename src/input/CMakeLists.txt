reprise_module(input PUBLIC reprise::core reprise::content PRIVATE nlohmann_json::nlohmann_json)
