/** The server writes this into the tile's script: the game's name, and the text of the operator's stylesheet. */
declare function operatorsBrand(): { name: string; stylesheet: string };
