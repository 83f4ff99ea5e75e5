// Moving the camera and the lights. Drags are in heights of the picture, with y pointing down.
#pragma once

#include "document/stage.hpp"

namespace shadowlab::ui {

/// A direction as a compass bearing and a height above the horizon, in radians.
struct Bearing {
    double azimuth = 0;
    double elevation = 0;

    static Bearing of(glm::dvec3 direction);
    glm::dvec3 direction() const;
};

void orbit(CameraSetup& camera, glm::dvec2 drag);
void look_around(CameraSetup& camera, glm::dvec2 drag);
void pan(CameraSetup& camera, glm::dvec2 drag);
void zoom(Stage& stage, double steps);

/// `heading` is right, up and forward.
void fly(Stage& stage, glm::dvec3 heading, double seconds);

/// From above and to one side, with both the camera and the subject in view.
CameraSetup view_from_outside(const Stage& stage);
CameraSetup view_from(const Light& light, const Stage& stage);

/// Swings a sun across the sky, or carries a local light along with the pointer. A spot stays on its target.
void drag_light(Light& light, const Stage& stage, glm::dvec2 drag);

/// Gives a light a new type, and a place or direction from which it still lights the subject.
void change_type(Light& light, LightType type, const Stage& stage);

/// Another light, from a side that the others leave dark.
Light make_light(const Stage& stage);

/// Moves each light that has an orbit.
void animate_lights(Stage& stage, double seconds);

}  // namespace shadowlab::ui
