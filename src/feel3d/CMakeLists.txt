reprise_module(feel3d PUBLIC reprise::feel reprise::render3d)
