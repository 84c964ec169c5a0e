import{d as a,e as b}from"./chunk-XOOF37T7.js";import"./chunk-BMMQHTHY.js";import"./chunk-KX7GCYXS.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-7DOQ6FV3.js.map
