/** The server writes this into the tile's script. `stylesheet` is the operator's text, and `english` is Fluent. */
declare function operatorsBrand(): {
  name: string;
  stylesheet: string;
  isHoldingOut: boolean;
  english: string;
  wording: string;
  languages: Record<string, string>;
  languageMatches: Record<string, string>;
};
