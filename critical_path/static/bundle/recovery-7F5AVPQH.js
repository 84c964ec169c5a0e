import{a,b,c}from"./chunk-D2S4G4AJ.js";import"./chunk-7YYYDTXL.js";import"./chunk-KBD5JF3W.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-7F5AVPQH.js.map
