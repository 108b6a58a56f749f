uniform sampler2D atlas;  // Colour, and in alpha how brightly it is lit.
uniform vec4 frame[5];
#ifdef ANTIALIASED_SURFACE
flat in vec4 slot;
#endif
in vec2 place;
in vec2 aside;
in vec4 added;
in vec2 far;
out vec4 result;

void main() {
#ifdef ANTIALIASED_SURFACE
    // The middle of a pixel on the edge may lie off the surface, and so in another's slot.
    vec4 texel = texture(atlas, clamp(place, slot.xy, slot.zw));
#else
    vec4 texel = texture(atlas, place);
#endif
    vec2 off = aside * gl_FragCoord.w;
    float beam = max(1.0 - dot(off, off), 0.0);
    result = vec4(texel.rgb * (added.rgb * (1.0 + far.x * beam * beam) + texel.a * added.a) + HAZE * far.y, 1.0);
}
