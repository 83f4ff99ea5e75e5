// For views that show a texture rather than the scene: its layers side by side, or the one that the user chose.
uniform vec4 sheet_area;  // Corner and size, in pixels.
uniform int sheet_layer;  // Negative for all.

const vec4 SHEET_BACKGROUND = vec4(0.010, 0.012, 0.016, 1.0);

// Finds the uv and layer under this pixel. False between and around the layers.
bool find_on_sheet(int layers, out vec3 place) {
    int shown = sheet_layer < 0 ? layers : 1;
    vec2 grid = vec2(1.0);
    float side = 0.0;
    for (int columns = 1; columns <= shown; ++columns) {
        vec2 tried = vec2(columns, (shown + columns - 1) / columns);
        vec2 room = sheet_area.zw / tried;
        if (min(room.x, room.y) <= side) continue;
        side = min(room.x, room.y);
        grid = tried;
    }

    vec2 in_cells = (gl_FragCoord.xy - sheet_area.xy - sheet_area.zw / 2.0) / side + grid / 2.0;
    vec2 cell = floor(in_cells);
    float index = (grid.y - 1.0 - cell.y) * grid.x + cell.x;
    place = vec3((fract(in_cells) - 0.5) * 1.04 + 0.5, sheet_layer < 0 ? index : min(sheet_layer, layers - 1));
    return cell == clamp(cell, vec2(0.0), grid - 1.0) && index < shown && place.xy == clamp(place.xy, 0.0, 1.0);
}
