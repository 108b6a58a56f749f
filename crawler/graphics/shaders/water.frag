uniform vec4 frame[5];
in vec3 phases;
in vec3 to_eye;
in float above;
centroid in vec4 body;
centroid in vec3 sheen;
out vec4 result;

// Like a sine of whole turns, but cheaper for a software renderer.
vec3 waves(vec3 turns) {
    vec3 saw = fract(turns) * 2.0 - 1.0;
    return 4.0 * saw * (1.0 - abs(saw));
}

void main() {
    vec3 swell = waves(phases);
    float ripple = dot(waves(phases.yzx * 1.7 + phases.zxy * 0.6 + swell * 0.2), vec3(0.333));
    float steep = above * inversesqrt(dot(to_eye, to_eye));
    // Seen from above it shows the floor, and seen along its length it hides it.
    float glancing = clamp(1.0 - steep + ripple * 0.12, 0.0, 1.0);
    float cover = 0.42 + 0.56 * glancing * glancing;
    float crest = max(1.0 - abs(ripple - 0.3) * 5.0, 0.0);
    vec3 colour = body.rgb * cover + sheen * glancing * (0.12 + 0.2 * ripple + crest * crest * steep * 0.9);
    result = vec4(mix(HAZE * cover, colour, body.a), cover);
}
