//# allFunctionsCalledOnLoad
import{a as t}from"./chunk-S7T7ZRAD.js";import{c as s}from"./chunk-ELE34GYJ.js";var a=`${s}preferences:1`;function o(){try{return JSON.parse(localStorage.getItem(a)??"{}")}catch{return{}}}var r={calm:!1,sound:!1,taught:!1,scheme:"auto",theme:"default",...o()};function f(e){Object.assign(r,e),t();try{localStorage.setItem(a,JSON.stringify({...o(),...e}))}catch{}}addEventListener("storage",({key:e})=>{e===a&&(Object.assign(r,o(),{theme:r.theme}),t())});export{r as a,f as b};
//# sourceMappingURL=chunk-JDIYWZFU.js.map
