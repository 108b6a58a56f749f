centroid in vec4 shade;
out vec4 result;

#ifdef PLAIN
void main() { result = shade; }
#else
uniform sampler2DArray tiles;
uniform float sheer;
uniform vec4 frame[5];
in vec2 place;
flat in float layer;
centroid in float cover;
#ifdef MASKED
in vec3 glowing;
#endif

void main() {
    // On what is solid, the texture's alpha marks what is wet or lit from within. On what is sheer it is the
    // shape, and is multiplied in, so that one blend serves glass and smoke, which cover, and sparks, which add.
    vec4 texel = texture(tiles, vec3(place, layer));
#ifdef MASKED
    // Here an alpha of 0 is a hole, a half is lit as usual, and 1 glows.
    if (texel.a < 0.25) discard;
    vec4 shade = vec4(mix(shade.rgb, glowing, max(2.0 * texel.a - 1.0, 0.0)), 0.0);
    texel.a = 1.0;
#endif
    vec3 colour = texel.rgb * (shade.rgb * mix(1.0, texel.a, sheer) + texel.a * shade.a);
    result = vec4(colour + HAZE * (cover * (1.0 - sheer)), cover * texel.a);
}
#endif
