reprise_module(feel PUBLIC reprise::action reprise::render2d)
# Lets the comparisons in the particles' loops use vector lanes.
target_compile_options(reprise_feel PRIVATE -fno-trapping-math)
