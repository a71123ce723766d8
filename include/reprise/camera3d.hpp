#pragma once

// 3D cameras that move by themselves: `game.use(Render3D{}, Cameras3D{})`, then
// `view.spawn(CameraRig3D::third_person(hero))`.

#include <reprise/camera3d/module.hpp>
#include <reprise/camera3d/rig.hpp>
#include <reprise/content/surroundings.hpp>
#include <reprise/controllers3d/gaze.hpp>
