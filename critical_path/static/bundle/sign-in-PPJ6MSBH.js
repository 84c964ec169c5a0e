import{a}from"./chunk-JQZ5KOXA.js";import"./chunk-2ZZ2RKZA.js";import"./chunk-7YYYDTXL.js";import"./chunk-VNIZWKBI.js";import"./chunk-KBD5JF3W.js";export{a as showSignIn};
//# sourceMappingURL=sign-in-PPJ6MSBH.js.map
