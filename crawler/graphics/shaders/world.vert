// Models, dressing and effects, whose static light is kept in their vertices.
uniform vec4 own[3];  // See shading.Tint.
#ifdef PLAIN
uniform vec4 means[MOST_LAYERS];  // The colour of each tile, which stands in for it.
#else
uniform float sheer;  // 1 for what can be seen through, and 0 for what is solid.
#endif

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 albedo;  // Alpha is how far it glows.
in vec3 tile;    // A place in a layer of the texture.
in vec4 baked;   // Alpha is the share that flickers.
in vec3 finish;  // Solid: gloss, glow of the texture's mask, swell. Sheer: gloss, cover, faces the eye.

centroid out vec4 shade;
#ifndef PLAIN
out vec2 place;
flat out float layer;
centroid out float cover;  // Solid: how much haze lies over it. Sheer: how much it hides.
#endif
#ifdef MASKED
out vec3 glowing;
#endif

void main() {
    vec3 at = (p3d_ModelViewMatrix * p3d_Vertex).xyz;
    vec3 normal = normalize(p3d_NormalMatrix * p3d_Normal);
#ifndef PLAIN
    at += finish.z * mix(normal * sin(frame[0].w + dot(p3d_Vertex.xyz, vec3(1.3, 1.7, 2.1))), p3d_Normal, sheer);
#endif
    gl_Position = p3d_ProjectionMatrix * vec4(at, 1.0);

    float range = length(at);
    vec3 to_eye = -at / range;
    float facing = max(dot(normal, to_eye), 0.0);
    float lamp = own[0].w * (lamp_glow(range) + lamp_beam(range) * smoothstep(0.78, 1.0, to_eye.z));
    float steady = steadiness(baked.a);
    float side = max(dot(normal, vec3(-0.52, 0.74, 0.43)), 0.0);
    float key = 0.16 + 1.35 * side * side;
    vec3 light = as_shown(
        baked.rgb * steady * frame[1].x + own[0].rgb * key + flash_on(at, normal) + lamp * lamp_colour(facing)
    );

    float clear = clearness(range);
    float sheen = facing * facing * facing * facing;
    vec3 colour = albedo.rgb * mix(light, own[1].rgb * steady, albedo.a);
    colour += own[2].rgb * (0.25 * albedo.rgb + (1.0 - facing) * (1.0 - facing));
    float shine = finish.x * (0.18 + sheen * sheen) * (lamp + 0.5 * light.g);
#ifdef PLAIN
    vec4 texel = means[int(tile.z)];
    shade = vec4(texel.rgb * (colour + texel.a * shine) * clear + HAZE * (1.0 - clear), 1.0);
#else
    place = tile.xy;
    layer = tile.z;
    bool is_sheer = sheer > 0.5;
    vec4 as_sheer = vec4(colour * clear + finish.x * sheen * sheen * lamp, 0.0) * own[1].w;
    shade = is_sheer ? as_sheer : vec4(colour, shine + finish.y) * clear;
    cover = is_sheer ? max(finish.y, own[2].w) * clear * own[1].w : 1.0 - clear;
#endif
#ifdef MASKED
    glowing = own[1].rgb * clear * own[1].w;
#endif
}
