reprise_module(flow_screens PUBLIC reprise::flow reprise::screens)
target_compile_options(reprise_flow_screens PRIVATE $<$<CONFIG:Release>:-O1>)
