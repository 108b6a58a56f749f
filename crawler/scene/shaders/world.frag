uniform sampler2DArray tiles;
in vec2 place;
flat in float layer;
in vec4 shade;
in float cover;
out vec4 result;

void main() {
    vec4 texel = texture(tiles, vec3(place, layer));
#ifdef SHEER
    // Premultiplied, so that one blend serves glass and smoke, which cover, and sparks, which only add.
    result = vec4(texel.rgb * shade.rgb, cover) * texel.a;
#else
    // The texture's alpha marks what is wet or lit from within.
    result = vec4(texel.rgb * (shade.rgb + texel.a * shade.a) + HAZE * cover, 1.0);
#endif
}
