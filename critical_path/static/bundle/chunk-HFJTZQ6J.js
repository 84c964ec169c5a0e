//# allFunctionsCalledOnLoad
var e="theme-picker-ETZ4TFDY.css";export{e as a};
//# sourceMappingURL=chunk-HFJTZQ6J.js.map
