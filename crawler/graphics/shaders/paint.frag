// Paints one surface into the atlas: its tile, its stain, and every static light with its shadows.
// The loops test at their foot, because a software renderer runs the body once more after a test at the head.
uniform vec4 job[JOB_ROWS];  // See surfaces.painter.
uniform sampler2DArray tiles;
uniform sampler2DArray stains;
uniform sampler2D reaches;
uniform sampler2DShadow shadows;
in vec2 share;
out vec4 result;

#define CORNER job[1].xyz
#define ACROSS job[2].xyz
#define GLOSS job[2].w
#define UP job[3].xyz
#define GLOW job[3].w
#define NORMAL job[4].xyz
#define TILE_FROM job[5].xy
#define TILE_SPAN job[5].zw
#define MIDDLE job[6].xy
#define STAIN_TURN job[6].zw
#define STAIN job[7].rgb
#define STAIN_LAYER job[7].w
#define CEILINGS(row) job[8 + row].xyz
#define FURNITURE vec3(job[8].w, job[9].w, job[10].w)
#define AMBIENT job[11].rgb
#define LIGHTS job[11].w
#define TEXELS job[12].xy
#define LEVEL job[12].z
#define TAPS job[12].w
#define TAP_STEP job[13].xy
#define FACE_SIZE job[13].zw
#define STRADDLES job[14].zw
#define FIRST_LIGHT 15

// A surface seen edge on has far fewer texels one way than the other, and is averaged along that way.
vec4 tile_colour(vec2 along) {
    vec2 place = TILE_FROM + mix(share, along, STRADDLES) * TILE_SPAN - TAP_STEP * (TAPS - 1.0) * 0.5;
    vec4 total = vec4(0.0);
    int tap = 0;
    do {
        total += textureLod(tiles, vec3(place, 0.0), LEVEL);
        place += TAP_STEP;
    } while (++tap < int(TAPS));
    return total / TAPS;
}

// As baking.py does for vertices.
float falloff(vec3 toward, float square, float overhead) {
    float down = max(toward.z, 0.0), cone = clamp((down - 0.45) / 0.5, 0.0, 1.0);
    float shape = mix(0.24 + 0.7 / (1.0 + 0.5 * square), 0.03 + 0.55 * down + 0.9 * cone * cone * cone, overhead);
    return max(dot(toward, NORMAL) * 0.85 + 0.15, 0.0) * shape;
}

float past_the_walls(vec2 away, int row) {
    float ray = (atan(away.y, away.x) / 6.2831853 + 1.5) * RAYS - 0.5, range = length(away);
    vec2 reach = vec2(
        texelFetch(reaches, ivec2(int(ray) & (RAYS - 1), row), 0).r,
        texelFetch(reaches, ivec2(int(ray + 1.0) & (RAYS - 1), row), 0).r
    );
    vec2 lit = clamp((reach - range) * 16.0, 0.0, 1.0);
    return mix(lit.x, lit.y, fract(ray));
}

// A shadow map is six square faces in a row: north, west, south, east, down and up.
float past_the_things(vec3 away, vec3 map) {
    vec3 size = abs(away);
    vec4 face = size.y > size.x  // Right, up, ahead, and its number.
        ? vec4(away.x * sign(away.y), away.z, size.y, 1.0 - sign(away.y))
        : vec4(-away.y * sign(away.x), away.z, size.x, 2.0 + sign(away.x));
    face = size.z > face.z ? vec4(away.x, -away.y * sign(away.z), size.z, 4.5 + 0.5 * sign(away.z)) : face;
    vec2 place = face.xy / face.z * (0.5 / SHADOW_SPREAD) + vec2(0.5 + face.w, 0.5);
    float depth = SHADOW_FAR / (SHADOW_FAR - SHADOW_NEAR) * (1.0 - SHADOW_NEAR / max(face.z - 0.02, SHADOW_NEAR));
    float lit = textureLod(shadows, vec3(map.xy + place * FACE_SIZE, min(depth, 0.9999)), 0.0);
    return 1.0 - (1.0 - lit) * map.z;
}

// Less than 1 in corners, at the foot of a wall and under furniture.
float openness(vec3 at) {
    vec2 from_middle = at.xy + NORMAL.xy * 0.7 - MIDDLE;
    vec2 low = max(-0.3 - from_middle, 0.0), high = max(from_middle - 0.3, 0.0);
    vec3 east = vec3(low.x * low.x, 0.0, high.x * high.x), south = vec3(high.y * high.y, 0.0, low.y * low.y);
    east.y = 1.0 - east.x - east.z;
    south.y = 1.0 - south.x - south.z;
    float shut = south.x * dot(east, clamp((at.z - CEILINGS(0)) * 3.0, 0.0, 1.0))
        + south.y * dot(east, clamp((at.z - CEILINGS(1)) * 3.0, 0.0, 1.0))
        + south.z * dot(east, clamp((at.z - CEILINGS(2)) * 3.0, 0.0, 1.0));
    float foot = max(1.0 - at.z, 0.0), beside = max(1.0 - distance(at.xy, FURNITURE.xy), 0.0);
    return max(1.0 - shut, 0.3) * (1.0 - 0.5 * (1.0 - abs(NORMAL.z)) * foot * foot * foot)
        * (1.0 - FURNITURE.z * beside * foot * foot);
}

void main() {
    // The outermost texels lie on the very edges, so the light of two surfaces meets with no seam.
    vec2 along = (share * TEXELS - 0.5) / (TEXELS - 1.0);
    vec3 at = CORNER + along.x * ACROSS + along.y * UP;

    vec3 light = AMBIENT;
    int row = FIRST_LIGHT;
    do {
        vec4 source = job[row], colour = job[row + 1], maps = job[row + 2];
        vec3 away = at - source.xyz;
        float square = dot(away, away) + 0.01, window = max(1.0 - square * source.w, 0.0);
        float direct = falloff(-away * inversesqrt(square), square, colour.w) * past_the_things(away, maps.xyz);
        float reached = past_the_walls(away.xy + NORMAL.xy * 0.1, int(maps.w));
        light += colour.rgb * ((direct + BOUNCE) * reached * window * sqrt(window) / (1.0 + 0.1 * square));
        row += 3;
    } while (row < FIRST_LIGHT + 3 * int(LIGHTS));
    light = tone(light * openness(at));

    vec4 texel = tile_colour(along);
    vec2 from_middle = at.xy - MIDDLE;
    vec2 stain_at = vec2(dot(from_middle, STAIN_TURN), dot(from_middle, vec2(-STAIN_TURN.y, STAIN_TURN.x)));
    vec4 stain = textureLod(stains, vec3(clamp(stain_at + 0.5, 0.01, 0.99), abs(STAIN_LAYER)), LEVEL);
    texel.rgb = mix(texel.rgb, stain.rgb * STAIN, stain.a * 0.85 * float(STAIN_LAYER > 0.0));
    light += texel.a * (GLOSS * 0.2 * (0.1 + light.g) + GLOW);

    // Alpha has only 255 steps, so it is rounded up and the colour makes up the difference.
    float alpha = ceil(peak(light) / BRIGHTEST * 255.0) / 255.0;
    // This never happens, but without it a software renderer compiles the whole shader twice.
    if (alpha < 0.0) discard;
    result = vec4(texel.rgb * light / (min(alpha, 1.0) * BRIGHTEST), alpha);
}
