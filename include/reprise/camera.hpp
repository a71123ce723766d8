#pragma once

// Cameras that move by themselves: `game.use(Render2D{}, Cameras{})`, then `view.spawn(CameraRig::follow(hero))`.

#include <reprise/camera/module.hpp>
#include <reprise/camera/rig.hpp>
