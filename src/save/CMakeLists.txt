reprise_module(save PUBLIC reprise::content PRIVATE nlohmann_json::nlohmann_json)
