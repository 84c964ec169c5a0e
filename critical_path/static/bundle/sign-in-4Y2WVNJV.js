import{d as a,e as b}from"./chunk-XG3RE5IN.js";import"./chunk-J5KKJTNU.js";export{a as recoveryCode,b as showSignIn};
//# sourceMappingURL=sign-in-4Y2WVNJV.js.map
