// Floors, walls and ceilings, whose static light is painted into the atlas. The light baked into their
// corners serves only to say how much difference the lamp, a flash or a flicker makes there.
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec3 tile;  // A place in the atlas, and 1 if that holds only its tile, with no light.
in vec4 baked;

#ifdef ANTIALIASED_SURFACE
in vec4 albedo;  // Here, the corners of its slot in the atlas.
flat out vec4 slot;
#endif

out vec2 place;
out vec2 aside;  // Metres from the line of sight, over the beam's width at a metre.
out vec4 added;  // The lamp's glow and a flash. Alpha multiplies the painted light.
out vec2 far;    // The lamp's beam as a multiple of what is added, and how much haze lies over it.

void main() {
    vec3 at = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    vec3 normal = p3d_NormalMatrix * p3d_Normal;
    gl_Position = p3d_ProjectionMatrix * vec4(at, 1.0);

    // A surface is large, so its middle faces a near eye more squarely than any corner does.
    float range = length(at), height = abs(dot(at, normal)) + 0.01;
    float facing = height / max(range - 0.8, height);
    vec3 lamp = lamp_colour(facing), beam = lamp * lamp_beam(range) * (1.0 + 1.2 * pow(facing, 6.0));  // With its sheen.
    vec3 steady = baked.rgb * steadiness(baked.a) * frame[1].x;
    vec3 glowed = steady + flash_on(at, normal) + lamp * lamp_glow(range);
    vec3 painted = tone(baked.rgb), still = as_shown(steady), lit = as_shown(glowed);
    // The atlas holds colour already tinted by the static light. This takes most of the tint out again.
    vec3 untint = peak(painted) / max(painted, 0.6 * peak(painted));

    float clear = clearness(range);
    place = tile.xy;
#ifdef ANTIALIASED_SURFACE
    slot = albedo;
#endif
    untint = mix(untint, vec3(1.0), tile.z);
    vec4 kept = mix(vec4(vec3(0.0), BRIGHTEST * peak(still) / peak(painted)), vec4(still, 0.0), tile.z);
    aside = at.xy / 0.8;
    added = (kept + vec4((lit - still) * untint, 0.0)) * clear;
    far = vec2((as_shown(glowed + beam).g - lit.g) / max(lit.g - still.g + kept.g, 1e-4), 1.0 - clear);
}
