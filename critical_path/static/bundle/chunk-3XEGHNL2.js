//# allFunctionsCalledOnLoad
var n=new Map;export{n as a};
//# sourceMappingURL=chunk-3XEGHNL2.js.map
