// What has been written in a field and not yet taken by the game, by the field's command. A field is
// drawn with this in place of the game's own value, so no redrawing or refusal erases it.

export const written = new Map();
