reprise_module(content PUBLIC reprise::core PRIVATE nlohmann_json::nlohmann_json)
