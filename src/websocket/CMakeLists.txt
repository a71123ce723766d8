if(TARGET PkgConfig::websockets)
  reprise_module(websocket PUBLIC reprise::core PRIVATE PkgConfig::websockets)
endif()
