import{a,b,c,d,e,f,g}from"./chunk-2NKA5VLI.js";import"./chunk-LOU5RTZY.js";import"./chunk-KX7GCYXS.js";export{b as LEVEL_SELECT,a as PERFECT,c as addressOf,f as firstNotYetPerfect,d as loadTracks,g as nextPuzzle,e as trackOf};
//# sourceMappingURL=tracks-BFYTUKGI.js.map
