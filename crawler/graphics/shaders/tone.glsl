// From linear light to the screen. White is held back more than colour, or pale walls would burn out.
vec3 tone(vec3 light) {
    float strength = 0.7 * max(light.r, max(light.g, light.b)) + 0.45 * min(light.r, min(light.g, light.b));
    return 1.8 * pow(light / (1.0 + strength), vec3(0.72));
}

float peak(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }

// What an alpha of 1 stands for in a painted surface.
const float BRIGHTEST = 2.4;
