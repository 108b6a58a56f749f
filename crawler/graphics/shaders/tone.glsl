// From linear light to the screen. White is held back more than colour, or pale walls would burn out.
vec3 tone(vec3 light) {
    float strength = 0.7 * max(light.r, max(light.g, light.b)) + 0.45 * min(light.r, min(light.g, light.b));
    // The power 23/32, from roots, because a software renderer is slow to compile `pow`.
    vec3 root = sqrt(light / (1.0 + strength)), eighth = sqrt(sqrt(root)), sixteenth = sqrt(eighth);
    return 1.8 * root * eighth * sixteenth * sqrt(sixteenth);
}

float peak(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }

// What an alpha of 1 stands for in a painted surface.
const float BRIGHTEST = 2.4;
