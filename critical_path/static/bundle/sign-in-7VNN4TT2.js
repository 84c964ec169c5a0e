import{a}from"./chunk-HO3EQRLQ.js";import"./chunk-R5YRCIEN.js";import"./chunk-SDHSJ3U6.js";import"./chunk-6XXS5ID2.js";import"./chunk-6UDNWWRZ.js";export{a as showSignIn};
//# sourceMappingURL=sign-in-7VNN4TT2.js.map
